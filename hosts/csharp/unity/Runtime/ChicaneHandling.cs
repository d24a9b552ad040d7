using Chicane.Scene;
using UnityEngine;

namespace Chicane.Unity
{
    /// <summary>What a vehicle can do. A <see cref="ChicaneShakedown"/> fills it in.</summary>
    [CreateAssetMenu(menuName = "chicane/Handling")]
    public sealed class ChicaneHandling : ScriptableObject
    {
        [SerializeField]
        private HandlingData figures = new HandlingData();

        /// <summary>All of its figures.</summary>
        public Handling Value
        {
            get => figures.ToHandling();
            set => figures = HandlingData.Of(value);
        }

        /// <summary>Whether it has been filled in.</summary>
        public bool IsMeasured => figures.TopSpeed > 0;
    }
}
